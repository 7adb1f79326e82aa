/** Writes the manual's page of results beside closed forms and measurements. Not part of the product. */
package org.voxdrag.validation;

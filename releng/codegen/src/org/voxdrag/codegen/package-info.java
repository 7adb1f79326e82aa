/** Generates the model and edit code from the Ecore model. A build tool; not part of the product. */
package org.voxdrag.codegen;

/** Prepares what is handed out. A build tool; not part of the product. */
package org.voxdrag.packaging;

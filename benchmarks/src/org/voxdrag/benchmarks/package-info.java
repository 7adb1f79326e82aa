/** JMH benchmarks. Each target is a ratio of two timings from one run, so it holds on any machine. */
@NonNullByDefault
package org.voxdrag.benchmarks;

import org.eclipse.jdt.annotation.NonNullByDefault;

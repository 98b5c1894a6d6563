/** Results as tables, JSON, CSV and HTML. */
@NullMarked
package dev.azar.sim.internal.report;

import org.jspecify.annotations.NullMarked;

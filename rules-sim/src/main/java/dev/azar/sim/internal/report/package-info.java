/**
 * Results as tables, JSON, CSV and HTML.
 *
 * <p>Start at {@code Findings}, which each lab command implements once, as {@code SimFindings}
 * does. They share {@code ResultTable} and {@code EstimateText} for people, {@code ResultData} for
 * programs, and {@code HtmlReport} with its {@code Charts}.
 */
@NullMarked
package dev.azar.sim.internal.report;

import org.jspecify.annotations.NullMarked;

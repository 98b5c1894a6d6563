/**
 * Derives the module's codec and its TypeScript types from the records, on the JVM, at build time.
 */
@NullMarked
package dev.azar.web.generator;

import org.jspecify.annotations.NullMarked;

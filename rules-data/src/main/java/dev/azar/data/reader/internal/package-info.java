/**
 * Reads hand-written files into records, for packs and options alike. None of it is API.
 *
 * <p>{@code FileFormats} picks a reader, which turns a file into a tree of {@code Node}s. {@code
 * Binder} then builds typed values from the tree, using {@code Shape} for a type's keys and {@code
 * Scalars} for single values. A {@code Reading} collects the faults of both stages.
 */
@NullMarked
package dev.azar.data.reader.internal;

import org.jspecify.annotations.NullMarked;

/**
 * What JavaScript sees of the duel and the story. These classes only pass values between JavaScript
 * and {@code rules-core}, and hold no rule.
 *
 * <p>Start at {@code Azar}, whose types are in {@code src/npm/azar.d.ts}. {@code Codec} is written
 * at each build by the {@code generator} package, and {@code WebPlatform} supplies what a browser
 * lacks.
 */
@NullMarked
package dev.azar.web;

import org.jspecify.annotations.NullMarked;

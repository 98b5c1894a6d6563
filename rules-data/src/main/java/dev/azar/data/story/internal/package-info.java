/** What the story tells the duel. None of it is API. */
@NullMarked
package dev.azar.data.story.internal;

import org.jspecify.annotations.NullMarked;

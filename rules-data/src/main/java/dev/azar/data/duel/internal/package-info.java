/** What the duel asks of the story, which it may not import. None of it is API. */
@NullMarked
package dev.azar.data.duel.internal;

import org.jspecify.annotations.NullMarked;

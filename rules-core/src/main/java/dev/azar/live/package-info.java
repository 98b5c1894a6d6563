/**
 * A match of any game between people, with clocks, disconnects and spectators. Start at {@link
 * dev.azar.live.LiveRules}. The host owns the sockets and the storage.
 */
@NullMarked
package dev.azar.live;

import org.jspecify.annotations.NullMarked;

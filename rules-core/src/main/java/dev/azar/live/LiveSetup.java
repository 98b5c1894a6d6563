package dev.azar.live;

/**
 * How a run of {@link LiveWorld} begins.
 *
 * @param game a registered game, which is played with its default options
 * @param packHash the hash of that game's pack, so that a replay outlasts a new default pack
 */
public record LiveSetup(String game, String packHash, LiveSettings settings) {}

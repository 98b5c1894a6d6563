package dev.azar.data.pack;

/** A loaded, checked pack. */
public record Pack<P>(PackRef ref, P content) {}

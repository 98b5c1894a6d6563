package dev.azar.voyage;

/** How a voyage starts: with which rod, from 1. */
public record VoyageSetup(int rod) {}

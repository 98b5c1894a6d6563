package dev.azar.fishing;

/**
 * A place to fish.
 *
 * @param treasure the id of the item that a treasure is here
 */
public record Island(String id, String name, String treasure) {}

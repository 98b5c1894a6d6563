package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * What a seat may know of the campaign.
 *
 * @param number the chapter's, from 1
 * @param dead the identities that died in this game and are still dead
 */
public record CampaignView(
    int number,
    Chapter chapter,
    Scene scene,
    ImmutableList<Identity> dead,
    int rollsLeft,
    Optional<Offer> offer) {}

package dev.azar.purgatory;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * What a seat may know of the campaign.
 *
 * @param chapterNumber from 1
 * @param dead the identities that died in this game and are still dead
 * @param rollsLeft in this game of chess, so 0 once it is over
 */
public record CampaignView(
    int chapterNumber,
    Chapter chapter,
    Scene scene,
    ImmutableList<Identity> dead,
    int rollsLeft,
    Optional<Offer> offer) {}

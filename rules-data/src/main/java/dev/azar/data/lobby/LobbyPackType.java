package dev.azar.data.lobby;

import com.google.common.collect.ImmutableList;
import dev.azar.data.pack.PackType;
import dev.azar.lobby.LobbyPack;

/** The lobby's pack: its timings and its twelve regulars. */
public final class LobbyPackType implements PackType<LobbyPack> {
  /** The type. */
  public LobbyPackType() {}

  @Override
  public String name() {
    return "lobby";
  }

  @Override
  public Class<LobbyPack> content() {
    return LobbyPack.class;
  }

  @Override
  public ImmutableList<String> texts() {
    return ImmutableList.of("greetings", "remarks");
  }
}

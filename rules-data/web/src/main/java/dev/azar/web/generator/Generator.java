package dev.azar.web.generator;

import dev.azar.data.pack.PackChoice;
import dev.azar.data.pack.Packs;
import dev.azar.data.story.StoryPackType;
import dev.azar.data.story.WebPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the codec's source, the TypeScript types of the records, and the default pack. */
public final class Generator {
  private Generator() {}

  /** The arguments are the folder for Java sources and the folder of the npm package. */
  public static void main(String[] args) throws IOException {
    Path sources = Files.createDirectories(Path.of(args[0], "dev", "azar", "web"));
    Path npm = Files.createDirectories(Path.of(args[1]));
    Files.writeString(sources.resolve("Codec.java"), CodecSource.text());
    Files.writeString(npm.resolve("records.d.ts"), TypeScriptSource.text());
    Files.writeString(
        npm.resolve("default-pack.json"),
        WebPack.text(Packs.load(new StoryPackType(), PackChoice.DEFAULT)));
  }
}

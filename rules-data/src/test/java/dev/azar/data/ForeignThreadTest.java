package dev.azar.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.pack.PackChoice;
import dev.azar.data.purgatory.ArenaPlugin;
import org.junit.jupiter.api.Test;

class ForeignThreadTest {
  @Test
  void aPluginInHandLoadsItsPackOnAThreadWhoseClassLoaderKnowsNothingOfIt() {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(ClassLoader.getPlatformClassLoader());
    try {
      assertThat(LoadedGame.of(new ArenaPlugin(), PackChoice.DEFAULT).pack().name())
          .isEqualTo("default");
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}

package dev.azar.data.pack;

import dev.azar.data.Vocabulary;
import java.util.Optional;

/** The type that {@link PackType#of} returns. */
record SimplePackType<P>(String name, Class<P> content, Optional<Vocabulary> vocabulary)
    implements PackType<P> {}

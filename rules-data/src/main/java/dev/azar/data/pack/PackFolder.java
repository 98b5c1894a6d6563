package dev.azar.data.pack;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.azar.data.BadInputException;
import dev.azar.data.Limits;
import dev.azar.data.reader.internal.Location;
import dev.azar.data.reader.internal.ReadLimits;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Lists the files of a pack's folder, skipping hidden files, lock files and backups. */
final class PackFolder extends SimpleFileVisitor<Path> {
  private static final Pattern LITTER =
      Pattern.compile(
          "[.~#].*|.*~|.*\\.(bak|tmp|swp|orig|old)(\\.\\w+)?|__MACOSX|thumbs\\.db|desktop\\.ini",
          Pattern.CASE_INSENSITIVE);

  private final Path named;
  private final Path root;
  private final SortedMap<String, ByteSource> files = new TreeMap<>();

  private PackFolder(Path named) throws IOException {
    this.named = named;
    this.root = named.toRealPath();
  }

  static ImmutableSortedMap<String, ByteSource> list(Path path) {
    try {
      PackFolder folder = new PackFolder(path);
      Files.walkFileTree(folder.root, folder);
      return ImmutableSortedMap.copyOfSorted(folder.files);
    } catch (IOException e) {
      throw BadInputException.cannot(
          "read",
          e instanceof FileSystemException within ? String.valueOf(within.getFile()) : path,
          e);
    }
  }

  @Override
  public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
    return isLitter(directory) && !directory.equals(root)
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
    if (isLitter(file)) {
      return FileVisitResult.CONTINUE;
    }
    Path within = root.relativize(file);
    if (!Files.isRegularFile(file)
        || (attributes.isSymbolicLink() && !file.toRealPath().startsWith(root))) {
      throw new BadInputException(
          named.resolve(within)
              + ": a pack holds only ordinary files, and links to those within its own folder. Copy it in.");
    }
    ReadLimits.require(
        files.size() < Limits.PACK_FILES,
        new Location(named.toString(), 0),
        "the pack has more than",
        Limits.PACK_FILES,
        "files");
    files.put(Joiner.on('/').join(within), MoreFiles.asByteSource(file));
    return FileVisitResult.CONTINUE;
  }

  private static boolean isLitter(Path path) {
    return LITTER.matcher(String.valueOf(path.getFileName())).matches();
  }
}

package dev.azar.data;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * Input that cannot be used, or a file that cannot be read or written. The message is for the user:
 * a line for each fault, with the file, the place, the cause and, where there is one, the remedy.
 */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates an exception with a message for the user. */
  public BadInputException(String message) {
    super(message);
  }

  /** Creates an exception with a message for the user, and the failure behind it. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Describes an I/O failure in plain words. The verb is what was tried, such as "read". */
  public static BadInputException cannot(String verb, Object file, IOException failure) {
    return new BadInputException(
        file + ": cannot " + verb + " it: " + reason(failure) + ".", failure);
  }

  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof java.nio.file.FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null ? failure.getClass().getSimpleName() : Ascii.toLowerCase(reason);
  }
}

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/**
 * Opens reports in headless Chromium, and fails at an undrawn chart, a page wider than its window,
 * a console message, a dialog or a request. Beside each page it leaves a screenshot at a laptop's
 * width and at a phone's, and the text that the page shows.
 *
 * <p>Usage: {@code java -cp azar.jar Browse.java PROFILE-DIR PAGE.html...}
 */
final class Browse {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int LAPTOP = 1200;
  private static final int PHONE = 390;

  /** A chart counts as drawn if it has labels, and a shape in a colour that only data has. */
  private static final String INSPECT =
      """
      ({height: document.documentElement.scrollHeight,
        width: document.documentElement.scrollWidth,
        charts: [...document.querySelectorAll('.chart')].map(chart =>
          chart.querySelector('svg text') !== null && !chart.innerHTML.includes('NaN') &&
          [...chart.querySelectorAll('svg path')].some(shape =>
            /^(rgb\\(|#2f6fde|#2a9d78|#d43f3f|#d99a1f)/.test(shape.getAttribute('fill'))))})
      """;

  private static final String UNFOLDED_TEXT =
      "document.querySelectorAll('details').forEach(part => part.open = true); document.body.innerText";

  private final Process browser;
  private final Scanner messages;
  private final List<String> faults = new ArrayList<>();
  private String session = "";
  private String address = "";
  private boolean loaded;
  private int lastId;

  private Browse(String profile) throws IOException {
    // The protocol goes over descriptors 3 and 4, so no port is opened.
    String command =
        "exec chromium --headless --disable-gpu --disable-quic --no-first-run --hide-scrollbars"
            + " --disable-background-networking --disable-component-update --disable-sync"
            + (System.getProperty("user.name").equals("root") ? " --no-sandbox" : "")
            + " --user-data-dir=\"$0\" --remote-debugging-pipe 3<&0 4>&1 >/dev/null 2>&1";
    browser = new ProcessBuilder("sh", "-c", command, profile).start();
    messages = new Scanner(browser.getInputStream(), UTF_8).useDelimiter("\0");
  }

  public static void main(String[] args) throws Exception {
    Browse browse = new Browse(args[0]);
    try {
      browse.attach();
      for (String page : List.of(args).subList(1, args.length)) {
        browse.inspect(Path.of(page).toRealPath(), PHONE, ".phone.png");
        browse.inspect(Path.of(page).toRealPath(), LAPTOP, ".png");
      }
    } finally {
      browse.browser.destroy();
      browse.browser.waitFor();
    }
    browse.faults.forEach(System.err::println);
    System.exit(browse.faults.isEmpty() ? 0 : 1);
  }

  private void attach() throws IOException {
    JsonNode target = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
      call(domain + ".enable", Map.of());
    }
  }

  private void inspect(Path page, int width, String ending) throws IOException {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 600, "deviceScaleFactor", 1, "mobile", false));
    address = page.toUri().toString();
    loaded = false;
    call("Page.navigate", Map.of("url", address));
    while (!loaded) {
      receive();
    }
    JsonNode seen =
        call("Runtime.evaluate", Map.of("expression", INSPECT, "returnByValue", true))
            .at("/result/value");
    JsonNode charts = seen.path("charts");
    if (charts.isEmpty() || !charts.valueStream().allMatch(JsonNode::asBoolean)) {
      faults.add(address + ": not every chart is drawn: " + charts);
    }
    if (seen.get("width").asInt() > width) {
      faults.add(address + ": it is wider than a window of " + width + " pixels.");
    }
    Map<String, Object> whole =
        Map.of("x", 0, "y", 0, "width", width, "height", seen.get("height"), "scale", 1);
    JsonNode shot =
        call("Page.captureScreenshot", Map.of("clip", whole, "captureBeyondViewport", true));
    Files.write(Path.of(page + ending), Base64.getDecoder().decode(shot.get("data").asText()));
    JsonNode text = call("Runtime.evaluate", Map.of("expression", UNFOLDED_TEXT));
    Files.writeString(Path.of(page + ".txt"), text.at("/result/value").asText());
    System.out.println(
        page.getFileName() + ": " + charts.size() + " charts at " + width + " pixels");
  }

  private JsonNode call(String method, Map<String, ?> params) throws IOException {
    int id = ++lastId;
    Map<String, Object> request =
        new HashMap<>(Map.of("id", id, "method", method, "params", params));
    if (!session.isEmpty()) {
      request.put("sessionId", session);
    }
    browser.getOutputStream().write((JSON.writeValueAsString(request) + "\0").getBytes(UTF_8));
    browser.getOutputStream().flush();
    JsonNode reply = receive();
    while (reply.path("id").asInt() != id) {
      reply = receive();
    }
    if (reply.has("error")) {
      throw new IOException(method + ": " + reply.get("error"));
    }
    return reply.get("result");
  }

  private JsonNode receive() throws IOException {
    JsonNode message = JSON.readTree(messages.next());
    switch (message.path("method").asText()) {
      case "Page.loadEventFired" -> loaded = true;
      case "Page.javascriptDialogOpening" -> throw new IOException(address + ": " + message);
      case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded" ->
          faults.add(address + ": " + message.get("params"));
      case "Network.requestWillBeSent" -> {
        String url = message.at("/params/request/url").asText();
        if (!url.equals(address) && !url.startsWith("data:")) {
          faults.add(address + ": it asks for " + url);
        }
      }
      default -> {}
    }
    return message;
  }
}

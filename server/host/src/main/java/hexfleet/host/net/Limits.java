package hexfleet.host.net;

/** What one connection may do. docs/protocol.md gives each with its reason. */
final class Limits {
  static final int MESSAGE_BYTES = 64 * 1024;
  static final int ORDERS = 3_000;
  static final int MESSAGES_WITH_ROOM = 2;
  static final int HTTP_BODY_BYTES = 1024;
  static final int MESSAGES_A_SECOND = 200;
  static final int MESSAGE_BURST = 2_000;
  static final int QUEUED_BYTES = 512 * 1024;
  static final int SOCKET_BUFFER_BYTES = 128 * 1024;
  static final int HANDSHAKE_SECONDS = 10;
  static final int RESPONSE_SECONDS = 60;
  static final int PING_SECONDS = 20;
  static final int SILENT_SECONDS = 60;
  static final int CLOSE_SECONDS = 5;

  private Limits() {}
}

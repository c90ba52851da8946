/**
 * A client for Hexfleet servers. Start with {@link hexfleet.client.BattleClient}, which holds a
 * seat or a spectator's place. It knows no rules: the server's previews list every possible order.
 * The messages are in {@code hexfleet.protocol.messages}, and the {@code .proto} files describe
 * their fields.
 */
package hexfleet.client;

package hexfleet.client;

import hexfleet.protocol.messages.AccountRequest;
import hexfleet.protocol.messages.ClientMessage;
import hexfleet.protocol.messages.NewGuest;
import hexfleet.protocol.messages.SignIn;

/** Who a client says it is. Give one to {@link BattleClient#signIn}. */
public final class Identity {
  private final AccountRequest request;

  private Identity(AccountRequest.Builder request) {
    this.request = request.build();
  }

  /**
   * A new guest.
   *
   * @param name at most 24 characters and unlike anyone else's, or empty for the server to choose
   */
  public static Identity guest(String name) {
    return new Identity(
        AccountRequest.newBuilder().setNewGuest(NewGuest.newBuilder().setName(name)));
  }

  /**
   * A new guest that is shown to everyone as a program.
   *
   * @param name as for {@link #guest}
   */
  public static Identity bot(String name) {
    return new Identity(
        AccountRequest.newBuilder().setNewGuest(NewGuest.newBuilder().setName(name).setBot(true)));
  }

  /** The account whose {@link BattleClient#token} this is, with its seats. */
  public static Identity token(String token) {
    return new Identity(AccountRequest.newBuilder().setToken(token));
  }

  /** A registered account. The password is sent once, and the client then uses a token. */
  public static Identity password(String name, String password) {
    return new Identity(
        AccountRequest.newBuilder()
            .setSignIn(SignIn.newBuilder().setName(name).setPassword(password)));
  }

  /** The message that says so, for use on a bare {@link Link}. */
  public ClientMessage message() {
    return ClientMessage.newBuilder().setAccount(request).build();
  }
}

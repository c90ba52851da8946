package hexfleet.host.cluster;

import io.nats.client.impl.SocketDataPortWithWriteTimeout;
import java.io.IOException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/**
 * The NATS client's socket, with a check that the server's certificate is for the host that was
 * dialled. The library's own takes any trusted certificate. It makes this class by name.
 */
public final class CheckedTlsPort extends SocketDataPortWithWriteTimeout {
  @Override
  public void upgradeToSecure() throws IOException {
    SSLSocketFactory sockets = (SSLSocketFactory) SSLSocketFactory.getDefault();
    SSLSocket tls = (SSLSocket) sockets.createSocket(socket, host, port, true);
    SSLParameters parameters = tls.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    tls.setSSLParameters(parameters);
    int patience = tls.getSoTimeout();
    tls.setSoTimeout((int) NatsUrl.CONNECT_TIMEOUT.toMillis());
    tls.startHandshake();
    tls.setSoTimeout(patience);
    socket = tls;
    in = tls.getInputStream();
    out = tls.getOutputStream();
    isSecure = true;
  }
}

package hexfleet.host.wire;

import hexfleet.protocol.messages.Preview;
import hexfleet.protocol.messages.PreviewRequest;
import hexfleet.rules.preview.Outlook;
import hexfleet.rules.state.Sheet;
import hexfleet.rules.view.View;

/** Makes previews from one audience's latest view. For any thread. */
public final class Previewer {
  private record Latest(View view, Numbering numbering) {}

  private volatile Latest latest;

  Previewer(View view, Numbering numbering) {
    latest = new Latest(view, numbering.copy());
  }

  void moveTo(View view, Numbering numbering) {
    latest = new Latest(view, numbering.copy());
  }

  public Preview preview(int seat, PreviewRequest request) {
    Latest now = latest;
    // Even a look-up changes a numbering.
    Numbering numbering = now.numbering.copy();
    PreviewWriter previews = new PreviewWriter(numbering);
    try {
      Sheet draft = new OrderCodec(numbering).read(request.getShipsList());
      return previews.write(new Outlook(now.view, seat, draft), request).build();
    } catch (Rejected unreadable) {
      return previews
          .write(new Outlook(now.view, seat, Sheet.EMPTY), request)
          .setRefusal(unreadable.refusal())
          .build();
    }
  }
}

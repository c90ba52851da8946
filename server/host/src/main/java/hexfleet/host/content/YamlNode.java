package hexfleet.host.content;

import hexfleet.rules.form.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A YAML node, wrapped only as it is read, so that aliases cannot blow up or loop. */
record YamlNode(org.yaml.snakeyaml.nodes.Node yaml) implements Node {
  /** In characters, with aliases written out. Aliases of aliases multiply a reader's work. */
  boolean expandsBeyond(int limit) {
    Deque<Node> waiting = new ArrayDeque<>(List.of(this));
    long size = 0;
    while (!waiting.isEmpty() && size + waiting.size() <= limit) {
      Node node = waiting.pop();
      size += 2 + node.text().length();
      waiting.addAll(node.items());
      node.pairs().forEach(pair -> waiting.addAll(List.of(pair.key(), pair.value())));
    }
    return !waiting.isEmpty();
  }

  @Override
  public int line() {
    return yaml.getStartMark().getLine() + 1;
  }

  @Override
  public Shape shape() {
    if (yaml instanceof ScalarNode) {
      return yaml.getTag().equals(Tag.NULL) && text().length() < 2 ? Shape.EMPTY : Shape.TEXT;
    }
    return yaml instanceof SequenceNode ? Shape.LIST : Shape.MAPPING;
  }

  @Override
  public String text() {
    return yaml instanceof ScalarNode scalar ? YamlText.restore(scalar.getValue()) : "";
  }

  @Override
  public List<Node> items() {
    return yaml instanceof SequenceNode list
        ? list.getValue().stream().<Node>map(YamlNode::new).toList()
        : List.of();
  }

  @Override
  public List<Pair> pairs() {
    return yaml instanceof MappingNode mapping
        ? mapping.getValue().stream()
            .map(
                pair ->
                    new Pair(new YamlNode(pair.getKeyNode()), new YamlNode(pair.getValueNode())))
            .toList()
        : List.of();
  }
}

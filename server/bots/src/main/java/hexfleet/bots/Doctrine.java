package hexfleet.bots;

record Doctrine(double[] k) {
  static final String[] NAMES = {"caution","fade","pull","steady","softNow","softNext","shared","turnCost","patience","wounded","offBow","next", "trust","focus","shield"};
  static final Doctrine STANDARD = new Doctrine(new double[] {0.7,0.96,0.04,0.25,0.15,0.4,0.3,0.02,1.05,0.6,0.5,0.8,0.72,1,0.3});
  double caution() { return k[0]; }
  double fade() { return k[1]; }
  double pull() { return k[2]; }
  double steady() { return k[3]; }
  double offArc(int round) { return k[4 + round]; }
  double shared() { return k[6]; }
  double turnCost() { return k[7]; }
  double patience() { return k[8]; }
  double wounded() { return k[9]; }
  double offBow() { return k[10]; }
  double next() { return k[11]; }
  double trust() { return k[12]; }
  double focus() { return k[13]; }
  double shield() { return k[14]; }
  Doctrine with(String name, double v) { double[] c = k.clone(); c[java.util.List.of(NAMES).indexOf(name)] = v; return new Doctrine(c); }
}

module example {
    requires io.github.ocs4j.assets;
    requires io.github.ocs4j.chipset;
    requires io.github.ocs4j.gels;
    requires io.github.ocs4j.machine;
}

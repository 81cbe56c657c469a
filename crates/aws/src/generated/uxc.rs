// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod account_customization;
    type AccountCustomization("AWS::UXC::AccountCustomization", "aws-resource-uxc-accountcustomization") {
        account_color("AccountColor", String) [AccountColor];
        visible_regions("VisibleRegions", Vec<String>);
        visible_services("VisibleServices", Vec<String>);
    }
    attributes {
        account_id("AccountId", String);
    }
    enum AccountColor("AccountColor", "aws-resource-uxc-accountcustomization") {
        DARK_BLUE("darkBlue");
        GREEN("green");
        LIGHT_BLUE("lightBlue");
        NONE("none");
        ORANGE("orange");
        PINK("pink");
        PURPLE("purple");
        RED("red");
        TEAL("teal");
        YELLOW("yellow");
    }
}

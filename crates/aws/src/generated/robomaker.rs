// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod fleet;
    type Fleet("AWS::RoboMaker::Fleet", "aws-resource-robomaker-fleet") {
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod robot;
    type Robot("AWS::RoboMaker::Robot", "aws-resource-robomaker-robot") {
        architecture("Architecture", String) [Architecture];
        fleet("Fleet", String);
        greengrass_group_id("GreengrassGroupId", String);
        name("Name", String);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
    }
    enum Architecture("Architecture", "aws-resource-robomaker-robot") {
        ARM64("ARM64");
        ARMHF("ARMHF");
        X86_64("X86_64");
    }
}

formwork::__resource! {
    mod robot_application;
    type RobotApplication("AWS::RoboMaker::RobotApplication", "aws-resource-robomaker-robotapplication") {
        current_revision_id("CurrentRevisionId", String);
        environment("Environment", String);
        name("Name", String);
        robot_software_suite("RobotSoftwareSuite", RobotSoftwareSuite);
        sources("Sources", Vec<SourceConfig>);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        current_revision_id("CurrentRevisionId", String);
    }
    struct RobotSoftwareSuite("RobotSoftwareSuite", "aws-properties-robomaker-robotapplication-robotsoftwaresuite") {
        name("Name", String) [RobotSoftwareSuiteName];
        version("Version", String) [RobotSoftwareSuiteVersion];
    }
    struct SourceConfig("SourceConfig", "aws-properties-robomaker-robotapplication-sourceconfig") {
        architecture("Architecture", String) [SourceConfigArchitecture];
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    enum RobotSoftwareSuiteName("RobotSoftwareSuiteName", "aws-properties-robomaker-robotapplication-robotsoftwaresuite") {
        GENERAL("General");
        ROS("ROS");
        ROS2("ROS2");
    }
    enum RobotSoftwareSuiteVersion("RobotSoftwareSuiteVersion", "aws-properties-robomaker-robotapplication-robotsoftwaresuite") {
        DASHING("Dashing");
        KINETIC("Kinetic");
        MELODIC("Melodic");
    }
    enum SourceConfigArchitecture("SourceConfigArchitecture", "aws-properties-robomaker-robotapplication-sourceconfig") {
        ARM64("ARM64");
        ARMHF("ARMHF");
        X86_64("X86_64");
    }
}

formwork::__resource! {
    mod robot_application_version;
    type RobotApplicationVersion("AWS::RoboMaker::RobotApplicationVersion", "aws-resource-robomaker-robotapplicationversion") {
        application("Application", String);
        current_revision_id("CurrentRevisionId", String);
    }
    attributes {
        application_version("ApplicationVersion", String);
        arn("Arn", String);
    }
}

formwork::__resource! {
    mod simulation_application;
    type SimulationApplication("AWS::RoboMaker::SimulationApplication", "aws-resource-robomaker-simulationapplication") {
        current_revision_id("CurrentRevisionId", String);
        environment("Environment", String);
        name("Name", String);
        rendering_engine("RenderingEngine", RenderingEngine);
        robot_software_suite("RobotSoftwareSuite", RobotSoftwareSuite);
        simulation_software_suite("SimulationSoftwareSuite", SimulationSoftwareSuite);
        sources("Sources", Vec<SourceConfig>);
        tags("Tags", Map<String>);
    }
    attributes {
        arn("Arn", String);
        current_revision_id("CurrentRevisionId", String);
    }
    struct RenderingEngine("RenderingEngine", "aws-properties-robomaker-simulationapplication-renderingengine") {
        name("Name", String) [RenderingEngineName];
        version("Version", String);
    }
    struct RobotSoftwareSuite("RobotSoftwareSuite", "aws-properties-robomaker-simulationapplication-robotsoftwaresuite") {
        name("Name", String) [RobotSoftwareSuiteName];
        version("Version", String) [RobotSoftwareSuiteVersion];
    }
    struct SimulationSoftwareSuite("SimulationSoftwareSuite", "aws-properties-robomaker-simulationapplication-simulationsoftwaresuite") {
        name("Name", String) [SimulationSoftwareSuiteName];
        version("Version", String) [SimulationSoftwareSuiteVersion];
    }
    struct SourceConfig("SourceConfig", "aws-properties-robomaker-simulationapplication-sourceconfig") {
        architecture("Architecture", String) [SourceConfigArchitecture];
        s3_bucket("S3Bucket", String);
        s3_key("S3Key", String);
    }
    enum RenderingEngineName("RenderingEngineName", "aws-properties-robomaker-simulationapplication-renderingengine") {
        OGRE("OGRE");
    }
    enum RobotSoftwareSuiteName("RobotSoftwareSuiteName", "aws-properties-robomaker-simulationapplication-robotsoftwaresuite") {
        GENERAL("General");
        ROS("ROS");
        ROS2("ROS2");
    }
    enum RobotSoftwareSuiteVersion("RobotSoftwareSuiteVersion", "aws-properties-robomaker-simulationapplication-robotsoftwaresuite") {
        DASHING("Dashing");
        FOXY("Foxy");
        KINETIC("Kinetic");
        MELODIC("Melodic");
    }
    enum SimulationSoftwareSuiteName("SimulationSoftwareSuiteName", "aws-properties-robomaker-simulationapplication-simulationsoftwaresuite") {
        GAZEBO("Gazebo");
        ROSBAG_PLAY("RosbagPlay");
        SIMULATION_RUNTIME("SimulationRuntime");
    }
    enum SimulationSoftwareSuiteVersion("SimulationSoftwareSuiteVersion", "aws-properties-robomaker-simulationapplication-simulationsoftwaresuite") {
        DASHING("Dashing");
        FOXY("Foxy");
        KINETIC("Kinetic");
        MELODIC("Melodic");
        _11("11");
        _7("7");
        _9("9");
    }
    enum SourceConfigArchitecture("SourceConfigArchitecture", "aws-properties-robomaker-simulationapplication-sourceconfig") {
        ARM64("ARM64");
        ARMHF("ARMHF");
        X86_64("X86_64");
    }
}

formwork::__resource! {
    mod simulation_application_version;
    type SimulationApplicationVersion("AWS::RoboMaker::SimulationApplicationVersion", "aws-resource-robomaker-simulationapplicationversion") {
        application("Application", String);
        current_revision_id("CurrentRevisionId", String);
    }
    attributes {
        application_version("ApplicationVersion", String);
        arn("Arn", String);
    }
}

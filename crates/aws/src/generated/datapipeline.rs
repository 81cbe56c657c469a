// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod pipeline;
    type Pipeline("AWS::DataPipeline::Pipeline", "aws-resource-datapipeline-pipeline") {
        activate("Activate", bool);
        description("Description", String);
        name("Name", String);
        parameter_objects("ParameterObjects", Vec<ParameterObject>);
        parameter_values("ParameterValues", Vec<ParameterValue>);
        pipeline_objects("PipelineObjects", Vec<PipelineObject>);
        pipeline_tags("PipelineTags", Vec<Tag>);
    }
    attributes {
        id("Id", String);
        pipeline_id("PipelineId", String);
    }
    struct Field("Field", "aws-properties-datapipeline-pipeline-field") {
        key("Key", String);
        ref_value("RefValue", String);
        string_value("StringValue", String);
    }
    struct ParameterAttribute("ParameterAttribute", "aws-properties-datapipeline-pipeline-parameterattribute") {
        key("Key", String);
        string_value("StringValue", String);
    }
    struct ParameterObject("ParameterObject", "aws-properties-datapipeline-pipeline-parameterobject") {
        attributes("Attributes", Vec<ParameterAttribute>);
        id("Id", String);
    }
    struct ParameterValue("ParameterValue", "aws-properties-datapipeline-pipeline-parametervalue") {
        id("Id", String);
        string_value("StringValue", String);
    }
    struct PipelineObject("PipelineObject", "aws-properties-datapipeline-pipeline-pipelineobject") {
        fields("Fields", Vec<Field>);
        id("Id", String);
        name("Name", String);
    }
}

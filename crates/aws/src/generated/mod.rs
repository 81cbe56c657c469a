// Written by `cargo xtask generate`. Do not edit.
#![allow(deprecated, clippy::new_without_default, clippy::module_inception)]
#![allow(clippy::wrong_self_convention, clippy::should_implement_trait)]
// Members get their links only under rustdoc, which saves every other build the work.
#![cfg_attr(not(doc), allow(missing_docs))]

#[allow(unused_imports)]
use crate::macros::dialect;

/// Needs the feature `accessanalyzer`.
#[cfg(feature = "accessanalyzer")]
pub mod accessanalyzer;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod accountaccess;

/// Needs the feature `acmpca`.
#[cfg(feature = "acmpca")]
pub mod acmpca;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod agentregistry;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod aiops;

/// Needs the feature `amazonmq`.
#[cfg(feature = "amazonmq")]
pub mod amazonmq;

/// Needs the feature `amplify`.
#[cfg(feature = "amplify")]
pub mod amplify;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod amplifygen3;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod amplifyuibuilder;

/// Needs the feature `apigateway`.
#[cfg(feature = "apigateway")]
pub mod apigateway;

/// Needs the feature `apigatewayv2`.
#[cfg(feature = "apigatewayv2")]
pub mod apigatewayv2;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod apiportal;

/// Needs the feature `appconfig`.
#[cfg(feature = "appconfig")]
pub mod appconfig;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod appfabric;

/// Needs the feature `appflow`.
#[cfg(feature = "appflow")]
pub mod appflow;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod appintegrations;

/// Needs the feature `applicationautoscaling`.
#[cfg(feature = "applicationautoscaling")]
pub mod applicationautoscaling;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod applicationinsights;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod applicationsignals;

/// Needs the feature `appmesh`.
#[cfg(feature = "appmesh")]
pub mod appmesh;

/// Needs the feature `apprunner`.
#[cfg(feature = "apprunner")]
pub mod apprunner;

/// Needs the feature `appstream`.
#[cfg(feature = "appstream")]
pub mod appstream;

/// Needs the feature `appsync`.
#[cfg(feature = "appsync")]
pub mod appsync;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod apptest;

/// Needs the feature `aps`.
#[cfg(feature = "aps")]
pub mod aps;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod arcregionswitch;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod arczonalshift;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod ask;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod assurance;

/// Needs the feature `athena`.
#[cfg(feature = "athena")]
pub mod athena;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod auditmanager;

/// Needs the feature `autoscaling`.
#[cfg(feature = "autoscaling")]
pub mod autoscaling;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod autoscalingplans;

/// Needs the feature `more-a`.
#[cfg(feature = "more-a")]
pub mod awsexternalanthropic;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod b2bi;

/// Needs the feature `backup`.
#[cfg(feature = "backup")]
pub mod backup;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod backupexternal;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod backupgateway;

/// Needs the feature `batch`.
#[cfg(feature = "batch")]
pub mod batch;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod bcm;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod bcmdataexports;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod bcmpricingcalculator;

/// Needs the feature `bedrock`.
#[cfg(feature = "bedrock")]
pub mod bedrock;

/// Needs the feature `bedrockagentcore`.
#[cfg(feature = "bedrockagentcore")]
pub mod bedrockagentcore;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod bedrockmantle;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod billing;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod billingconductor;

/// Needs the feature `more-b`.
#[cfg(feature = "more-b")]
pub mod braket;

/// Needs the feature `budgets`.
#[cfg(feature = "budgets")]
pub mod budgets;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cases;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cassandra;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cdk;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod ce;

/// Needs the feature `certificatemanager`.
#[cfg(feature = "certificatemanager")]
pub mod certificatemanager;

/// Needs the feature `chatbot`.
#[cfg(feature = "chatbot")]
pub mod chatbot;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod chime;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cleanrooms;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cleanroomsml;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cloud9;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cloudextensions;

/// Needs the feature `cloudformation`.
#[cfg(feature = "cloudformation")]
pub mod cloudformation;

/// Needs the feature `cloudfront`.
#[cfg(feature = "cloudfront")]
pub mod cloudfront;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cloudhsm;

/// Needs the feature `cloudtrail`.
#[cfg(feature = "cloudtrail")]
pub mod cloudtrail;

/// Needs the feature `cloudwatch`.
#[cfg(feature = "cloudwatch")]
pub mod cloudwatch;

/// Needs the feature `codeartifact`.
#[cfg(feature = "codeartifact")]
pub mod codeartifact;

/// Needs the feature `codebuild`.
#[cfg(feature = "codebuild")]
pub mod codebuild;

/// Needs the feature `codecommit`.
#[cfg(feature = "codecommit")]
pub mod codecommit;

/// Needs the feature `codeconnections`.
#[cfg(feature = "codeconnections")]
pub mod codeconnections;

/// Needs the feature `codedeploy`.
#[cfg(feature = "codedeploy")]
pub mod codedeploy;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod codeguruprofiler;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod codegurureviewer;

/// Needs the feature `codepipeline`.
#[cfg(feature = "codepipeline")]
pub mod codepipeline;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod codestar;

/// Needs the feature `codestarconnections`.
#[cfg(feature = "codestarconnections")]
pub mod codestarconnections;

/// Needs the feature `codestarnotifications`.
#[cfg(feature = "codestarnotifications")]
pub mod codestarnotifications;

/// Needs the feature `cognito`.
#[cfg(feature = "cognito")]
pub mod cognito;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod comprehend;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod computeoptimizer;

/// Needs the feature `config`.
#[cfg(feature = "config")]
pub mod config;

/// Needs the feature `connect`.
#[cfg(feature = "connect")]
pub mod connect;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod connectcampaigns;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod connectcampaignsv2;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod controltower;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod credentialbroker;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod cur;

/// Needs the feature `more-c`.
#[cfg(feature = "more-c")]
pub mod customerprofiles;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod databrew;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod dataexchange;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod datapipeline;

/// Needs the feature `datasync`.
#[cfg(feature = "datasync")]
pub mod datasync;

/// Needs the feature `datazone`.
#[cfg(feature = "datazone")]
pub mod datazone;

/// Needs the feature `dax`.
#[cfg(feature = "dax")]
pub mod dax;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod deadline;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod detective;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod devicefarm;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod devopsagent;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod devopsguru;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod directconnect;

/// Needs the feature `directoryservice`.
#[cfg(feature = "directoryservice")]
pub mod directoryservice;

/// Needs the feature `dlm`.
#[cfg(feature = "dlm")]
pub mod dlm;

/// Needs the feature `dms`.
#[cfg(feature = "dms")]
pub mod dms;

/// Needs the feature `docdb`.
#[cfg(feature = "docdb")]
pub mod docdb;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod docdbelastic;

/// Needs the feature `more-d`.
#[cfg(feature = "more-d")]
pub mod drs;

/// Needs the feature `dsql`.
#[cfg(feature = "dsql")]
pub mod dsql;

/// Needs the feature `dynamodb`.
#[cfg(feature = "dynamodb")]
pub mod dynamodb;

/// Needs the feature `ec2`.
#[cfg(feature = "ec2")]
pub mod ec2;

/// Needs the feature `ecr`.
#[cfg(feature = "ecr")]
pub mod ecr;

/// Needs the feature `ecs`.
#[cfg(feature = "ecs")]
pub mod ecs;

/// Needs the feature `efs`.
#[cfg(feature = "efs")]
pub mod efs;

/// Needs the feature `eks`.
#[cfg(feature = "eks")]
pub mod eks;

/// Needs the feature `elasticache`.
#[cfg(feature = "elasticache")]
pub mod elasticache;

/// Needs the feature `elasticbeanstalk`.
#[cfg(feature = "elasticbeanstalk")]
pub mod elasticbeanstalk;

/// Needs the feature `elasticloadbalancing`.
#[cfg(feature = "elasticloadbalancing")]
pub mod elasticloadbalancing;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod elasticloadbalancingproxy;

/// Needs the feature `elasticloadbalancingv2`.
#[cfg(feature = "elasticloadbalancingv2")]
pub mod elasticloadbalancingv2;

/// Needs the feature `elasticsearch`.
#[cfg(feature = "elasticsearch")]
pub mod elasticsearch;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod elementalinference;

/// Needs the feature `emr`.
#[cfg(feature = "emr")]
pub mod emr;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod emrcontainers;

/// Needs the feature `emrserverless`.
#[cfg(feature = "emrserverless")]
pub mod emrserverless;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod entityresolution;

/// Needs the feature `events`.
#[cfg(feature = "events")]
pub mod events;

/// Needs the feature `eventschemas`.
#[cfg(feature = "eventschemas")]
pub mod eventschemas;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod eventsv2;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod evidently;

/// Needs the feature `more-e`.
#[cfg(feature = "more-e")]
pub mod evs;

/// Needs the feature `more-f`.
#[cfg(feature = "more-f")]
pub mod finspace;

/// Needs the feature `fis`.
#[cfg(feature = "fis")]
pub mod fis;

/// Needs the feature `more-f`.
#[cfg(feature = "more-f")]
pub mod fms;

/// Needs the feature `more-f`.
#[cfg(feature = "more-f")]
pub mod forecast;

/// Needs the feature `more-f`.
#[cfg(feature = "more-f")]
pub mod frauddetector;

/// Needs the feature `fsx`.
#[cfg(feature = "fsx")]
pub mod fsx;

/// Needs the feature `gamelift`.
#[cfg(feature = "gamelift")]
pub mod gamelift;

/// Needs the feature `more-g`.
#[cfg(feature = "more-g")]
pub mod gameliftstreams;

/// Needs the feature `more-g`.
#[cfg(feature = "more-g")]
pub mod gammadilithium;

/// Needs the feature `globalaccelerator`.
#[cfg(feature = "globalaccelerator")]
pub mod globalaccelerator;

/// Needs the feature `glue`.
#[cfg(feature = "glue")]
pub mod glue;

/// Needs the feature `grafana`.
#[cfg(feature = "grafana")]
pub mod grafana;

/// Needs the feature `greengrass`.
#[cfg(feature = "greengrass")]
pub mod greengrass;

/// Needs the feature `more-g`.
#[cfg(feature = "more-g")]
pub mod greengrassv2;

/// Needs the feature `more-g`.
#[cfg(feature = "more-g")]
pub mod groundstation;

/// Needs the feature `guardduty`.
#[cfg(feature = "guardduty")]
pub mod guardduty;

/// Needs the feature `more-h`.
#[cfg(feature = "more-h")]
pub mod healthagent;

/// Needs the feature `more-h`.
#[cfg(feature = "more-h")]
pub mod healthimaging;

/// Needs the feature `more-h`.
#[cfg(feature = "more-h")]
pub mod healthlake;

/// Needs the feature `iam`.
#[cfg(feature = "iam")]
pub mod iam;

/// Needs the feature `identitystore`.
#[cfg(feature = "identitystore")]
pub mod identitystore;

/// Needs the feature `imagebuilder`.
#[cfg(feature = "imagebuilder")]
pub mod imagebuilder;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod inspector;

/// Needs the feature `inspectorv2`.
#[cfg(feature = "inspectorv2")]
pub mod inspectorv2;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod interconnect;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod internetmonitor;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod invoicing;

/// Needs the feature `iot`.
#[cfg(feature = "iot")]
pub mod iot;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotanalytics;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotcoredeviceadvisor;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotfleetwise;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotmanagedintegrations;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotsecuretunneling;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotsitewise;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotthingsgraph;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iottwinmaker;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod iotwireless;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod ivs;

/// Needs the feature `more-i`.
#[cfg(feature = "more-i")]
pub mod ivschat;

/// Needs the feature `more-k`.
#[cfg(feature = "more-k")]
pub mod kafkaconnect;

/// Needs the feature `kendra`.
#[cfg(feature = "kendra")]
pub mod kendra;

/// Needs the feature `more-k`.
#[cfg(feature = "more-k")]
pub mod kendraranking;

/// Needs the feature `kinesis`.
#[cfg(feature = "kinesis")]
pub mod kinesis;

/// Needs the feature `more-k`.
#[cfg(feature = "more-k")]
pub mod kinesisanalytics;

/// Needs the feature `kinesisanalyticsv2`.
#[cfg(feature = "kinesisanalyticsv2")]
pub mod kinesisanalyticsv2;

/// Needs the feature `kinesisfirehose`.
#[cfg(feature = "kinesisfirehose")]
pub mod kinesisfirehose;

/// Needs the feature `more-k`.
#[cfg(feature = "more-k")]
pub mod kinesisvideo;

/// Needs the feature `kms`.
#[cfg(feature = "kms")]
pub mod kms;

/// Needs the feature `lakeformation`.
#[cfg(feature = "lakeformation")]
pub mod lakeformation;

/// Needs the feature `lambda`.
#[cfg(feature = "lambda")]
pub mod lambda;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod launchwizard;

/// Needs the feature `lex`.
#[cfg(feature = "lex")]
pub mod lex;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod licensemanager;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod licensemanagerlinuxsubscriptions;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod licensemanagerusersubscriptions;

/// Needs the feature `lightsail`.
#[cfg(feature = "lightsail")]
pub mod lightsail;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod location;

/// Needs the feature `logs`.
#[cfg(feature = "logs")]
pub mod logs;

/// Needs the feature `more-l`.
#[cfg(feature = "more-l")]
pub mod lookoutequipment;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod m2;

/// Needs the feature `macie`.
#[cfg(feature = "macie")]
pub mod macie;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod managedblockchain;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediaconnect;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediaconvert;

/// Needs the feature `medialive`.
#[cfg(feature = "medialive")]
pub mod medialive;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediapackage;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediapackagev2;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediastore;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mediatailor;

/// Needs the feature `memorydb`.
#[cfg(feature = "memorydb")]
pub mod memorydb;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mgn;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mpa;

/// Needs the feature `msk`.
#[cfg(feature = "msk")]
pub mod msk;

/// Needs the feature `mwaa`.
#[cfg(feature = "mwaa")]
pub mod mwaa;

/// Needs the feature `more-m`.
#[cfg(feature = "more-m")]
pub mod mwaaserverless;

/// Needs the feature `neptune`.
#[cfg(feature = "neptune")]
pub mod neptune;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod neptunegraph;

/// Needs the feature `networkfirewall`.
#[cfg(feature = "networkfirewall")]
pub mod networkfirewall;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod networkflowmonitor;

/// Needs the feature `networkmanager`.
#[cfg(feature = "networkmanager")]
pub mod networkmanager;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod networkmonitor;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod networksecuritymanager;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod nimblestudio;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod notifications;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod notificationscontacts;

/// Needs the feature `more-n`.
#[cfg(feature = "more-n")]
pub mod novaact;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod oam;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod observabilityadmin;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod odb;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod omics;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod opensearch;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod opensearchmemory;

/// Needs the feature `opensearchserverless`.
#[cfg(feature = "opensearchserverless")]
pub mod opensearchserverless;

/// Needs the feature `opensearchservice`.
#[cfg(feature = "opensearchservice")]
pub mod opensearchservice;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod opsworks;

/// Needs the feature `organizations`.
#[cfg(feature = "organizations")]
pub mod organizations;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod osis;

/// Needs the feature `more-o`.
#[cfg(feature = "more-o")]
pub mod outposts;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod panorama;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod paymentcryptography;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pcaconnectorad;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pcaconnectorscep;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pcs;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod personalize;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pi;

/// Needs the feature `pinpoint`.
#[cfg(feature = "pinpoint")]
pub mod pinpoint;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pinpointemail;

/// Needs the feature `pipes`.
#[cfg(feature = "pipes")]
pub mod pipes;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod polly;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod pricingplanmanager;

/// Needs the feature `more-p`.
#[cfg(feature = "more-p")]
pub mod proton;

/// Needs the feature `more-q`.
#[cfg(feature = "more-q")]
pub mod qbusiness;

/// Needs the feature `more-q`.
#[cfg(feature = "more-q")]
pub mod qldb;

/// Needs the feature `quicksight`.
#[cfg(feature = "quicksight")]
pub mod quicksight;

/// Needs the feature `ram`.
#[cfg(feature = "ram")]
pub mod ram;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod rbin;

/// Needs the feature `rds`.
#[cfg(feature = "rds")]
pub mod rds;

/// Needs the feature `redshift`.
#[cfg(feature = "redshift")]
pub mod redshift;

/// Needs the feature `redshiftserverless`.
#[cfg(feature = "redshiftserverless")]
pub mod redshiftserverless;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod refactorspaces;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod rekognition;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod resiliencehub;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod resiliencehubv2;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod resourceexplorer2;

/// Needs the feature `resourcegroups`.
#[cfg(feature = "resourcegroups")]
pub mod resourcegroups;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod robomaker;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod rolesanywhere;

/// Needs the feature `route53`.
#[cfg(feature = "route53")]
pub mod route53;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod route53globalresolver;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod route53profiles;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod route53recoverycontrol;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod route53recoveryreadiness;

/// Needs the feature `route53resolver`.
#[cfg(feature = "route53resolver")]
pub mod route53resolver;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod rtbfabric;

/// Needs the feature `more-r`.
#[cfg(feature = "more-r")]
pub mod rum;

/// Needs the feature `s3`.
#[cfg(feature = "s3")]
pub mod s3;

/// Needs the feature `s3express`.
#[cfg(feature = "s3express")]
pub mod s3express;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod s3files;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod s3objectlambda;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod s3outposts;

/// Needs the feature `s3tables`.
#[cfg(feature = "s3tables")]
pub mod s3tables;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod s3vectors;

/// Needs the feature `sagemaker`.
#[cfg(feature = "sagemaker")]
pub mod sagemaker;

/// Needs the feature `scheduler`.
#[cfg(feature = "scheduler")]
pub mod scheduler;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod scn;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod sdb;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod sdc;

/// Needs the feature `secretsmanager`.
#[cfg(feature = "secretsmanager")]
pub mod secretsmanager;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod securityagent;

/// Needs the feature `securityhub`.
#[cfg(feature = "securityhub")]
pub mod securityhub;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod securitylake;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod serverlessrepo;

/// Needs the feature `servicecatalog`.
#[cfg(feature = "servicecatalog")]
pub mod servicecatalog;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod servicecatalogappregistry;

/// Needs the feature `servicediscovery`.
#[cfg(feature = "servicediscovery")]
pub mod servicediscovery;

/// Needs the feature `ses`.
#[cfg(feature = "ses")]
pub mod ses;

/// Needs the feature `shield`.
#[cfg(feature = "shield")]
pub mod shield;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod signer;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod simspaceweaver;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod smsvoice;

/// Needs the feature `sns`.
#[cfg(feature = "sns")]
pub mod sns;

/// Needs the feature `sqs`.
#[cfg(feature = "sqs")]
pub mod sqs;

/// Needs the feature `ssm`.
#[cfg(feature = "ssm")]
pub mod ssm;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod ssmcontacts;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod ssmguiconnect;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod ssmincidents;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod ssmquicksetup;

/// Needs the feature `sso`.
#[cfg(feature = "sso")]
pub mod sso;

/// Needs the feature `stepfunctions`.
#[cfg(feature = "stepfunctions")]
pub mod stepfunctions;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod storagegateway;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod supportapp;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod supportauthz;

/// Needs the feature `synthetics`.
#[cfg(feature = "synthetics")]
pub mod synthetics;

/// Needs the feature `more-s`.
#[cfg(feature = "more-s")]
pub mod systemsmanagersap;

/// Needs the feature `more-t`.
#[cfg(feature = "more-t")]
pub mod textract;

/// Needs the feature `timestream`.
#[cfg(feature = "timestream")]
pub mod timestream;

/// Needs the feature `more-t`.
#[cfg(feature = "more-t")]
pub mod transcribe;

/// Needs the feature `transfer`.
#[cfg(feature = "transfer")]
pub mod transfer;

/// Needs the feature `more-t`.
#[cfg(feature = "more-t")]
pub mod translate;

/// Needs the feature `more-u`.
#[cfg(feature = "more-u")]
pub mod uxc;

/// Needs the feature `verifiedpermissions`.
#[cfg(feature = "verifiedpermissions")]
pub mod verifiedpermissions;

/// Needs the feature `more-v`.
#[cfg(feature = "more-v")]
pub mod voiceid;

/// Needs the feature `vpclattice`.
#[cfg(feature = "vpclattice")]
pub mod vpclattice;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod waf;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod wafregional;

/// Needs the feature `wafv2`.
#[cfg(feature = "wafv2")]
pub mod wafv2;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod wellarchitected;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod wickr;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod wisdom;

/// Needs the feature `workspaces`.
#[cfg(feature = "workspaces")]
pub mod workspaces;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod workspacesinstances;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod workspacesthinclient;

/// Needs the feature `more-w`.
#[cfg(feature = "more-w")]
pub mod workspacesweb;

/// Needs the feature `xray`.
#[cfg(feature = "xray")]
pub mod xray;

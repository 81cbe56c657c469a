// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod call_analytics_category;
    type CallAnalyticsCategory("AWS::Transcribe::CallAnalyticsCategory", "aws-resource-transcribe-callanalyticscategory") {
        category_name("CategoryName", String);
        input_type("InputType", String) [InputType];
        rules("Rules", Vec<Rule>);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        create_time("CreateTime", String);
        last_update_time("LastUpdateTime", String);
    }
    struct AbsoluteTimeRange("AbsoluteTimeRange", "aws-properties-transcribe-callanalyticscategory-absolutetimerange") {
        end_time("EndTime", i64);
        first("First", i64);
        last("Last", i64);
        start_time("StartTime", i64);
    }
    struct InterruptionFilter("InterruptionFilter", "aws-properties-transcribe-callanalyticscategory-interruptionfilter") {
        absolute_time_range("AbsoluteTimeRange", AbsoluteTimeRange);
        negate("Negate", bool);
        participant_role("ParticipantRole", String) [InterruptionFilterParticipantRole];
        relative_time_range("RelativeTimeRange", RelativeTimeRange);
        threshold("Threshold", i64);
    }
    struct NonTalkTimeFilter("NonTalkTimeFilter", "aws-properties-transcribe-callanalyticscategory-nontalktimefilter") {
        absolute_time_range("AbsoluteTimeRange", AbsoluteTimeRange);
        negate("Negate", bool);
        relative_time_range("RelativeTimeRange", RelativeTimeRange);
        threshold("Threshold", i64);
    }
    struct RelativeTimeRange("RelativeTimeRange", "aws-properties-transcribe-callanalyticscategory-relativetimerange") {
        end_percentage("EndPercentage", i64);
        first("First", i64);
        last("Last", i64);
        start_percentage("StartPercentage", i64);
    }
    struct Rule("Rule", "aws-properties-transcribe-callanalyticscategory-rule") {
        interruption_filter("InterruptionFilter", InterruptionFilter);
        non_talk_time_filter("NonTalkTimeFilter", NonTalkTimeFilter);
        sentiment_filter("SentimentFilter", SentimentFilter);
        transcript_filter("TranscriptFilter", TranscriptFilter);
    }
    struct SentimentFilter("SentimentFilter", "aws-properties-transcribe-callanalyticscategory-sentimentfilter") {
        absolute_time_range("AbsoluteTimeRange", AbsoluteTimeRange);
        negate("Negate", bool);
        participant_role("ParticipantRole", String) [SentimentFilterParticipantRole];
        relative_time_range("RelativeTimeRange", RelativeTimeRange);
        sentiments("Sentiments", Vec<String>) [SentimentFilterSentiments];
    }
    struct TranscriptFilter("TranscriptFilter", "aws-properties-transcribe-callanalyticscategory-transcriptfilter") {
        absolute_time_range("AbsoluteTimeRange", AbsoluteTimeRange);
        negate("Negate", bool);
        participant_role("ParticipantRole", String) [TranscriptFilterParticipantRole];
        relative_time_range("RelativeTimeRange", RelativeTimeRange);
        targets("Targets", Vec<String>);
        transcript_filter_type("TranscriptFilterType", String) [TranscriptFilterTranscriptFilterType];
    }
    enum InputType("InputType", "aws-resource-transcribe-callanalyticscategory") {
        POST_CALL("POST_CALL");
        REAL_TIME("REAL_TIME");
    }
    enum InterruptionFilterParticipantRole("InterruptionFilterParticipantRole", "aws-properties-transcribe-callanalyticscategory-interruptionfilter") {
        AGENT("AGENT");
        CUSTOMER("CUSTOMER");
    }
    enum SentimentFilterParticipantRole("SentimentFilterParticipantRole", "aws-properties-transcribe-callanalyticscategory-sentimentfilter") {
        AGENT("AGENT");
        CUSTOMER("CUSTOMER");
    }
    enum SentimentFilterSentiments("SentimentFilterSentiments", "aws-properties-transcribe-callanalyticscategory-sentimentfilter") {
        MIXED("MIXED");
        NEGATIVE("NEGATIVE");
        NEUTRAL("NEUTRAL");
        POSITIVE("POSITIVE");
    }
    enum TranscriptFilterParticipantRole("TranscriptFilterParticipantRole", "aws-properties-transcribe-callanalyticscategory-transcriptfilter") {
        AGENT("AGENT");
        CUSTOMER("CUSTOMER");
    }
    enum TranscriptFilterTranscriptFilterType("TranscriptFilterTranscriptFilterType", "aws-properties-transcribe-callanalyticscategory-transcriptfilter") {
        EXACT("EXACT");
    }
}

formwork::__resource! {
    mod medical_vocabulary;
    type MedicalVocabulary("AWS::Transcribe::MedicalVocabulary", "aws-resource-transcribe-medicalvocabulary") {
        language_code("LanguageCode", String) [LanguageCode];
        tags("Tags", Vec<Tag>);
        vocabulary_file_uri("VocabularyFileUri", String);
        vocabulary_name("VocabularyName", String);
    }
    attributes {
        arn("Arn", String);
    }
    enum LanguageCode("LanguageCode", "aws-resource-transcribe-medicalvocabulary") {
        AF_ZA("af-ZA");
        AR_AE("ar-AE");
        AR_SA("ar-SA");
        DA_DK("da-DK");
        DE_CH("de-CH");
        DE_DE("de-DE");
        EN_AB("en-AB");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_IE("en-IE");
        EN_IN("en-IN");
        EN_NZ("en-NZ");
        EN_US("en-US");
        EN_WL("en-WL");
        EN_ZA("en-ZA");
        ES_ES("es-ES");
        ES_US("es-US");
        FA_IR("fa-IR");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        HE_IL("he-IL");
        HI_IN("hi-IN");
        ID_ID("id-ID");
        IT_IT("it-IT");
        JA_JP("ja-JP");
        KO_KR("ko-KR");
        MS_MY("ms-MY");
        NL_NL("nl-NL");
        PT_BR("pt-BR");
        PT_PT("pt-PT");
        RU_RU("ru-RU");
        SV_SE("sv-SE");
        TA_IN("ta-IN");
        TE_IN("te-IN");
        TH_TH("th-TH");
        TR_TR("tr-TR");
        VI_VN("vi-VN");
        ZH_CN("zh-CN");
        ZH_TW("zh-TW");
    }
}

formwork::__resource! {
    mod vocabulary;
    type Vocabulary("AWS::Transcribe::Vocabulary", "aws-resource-transcribe-vocabulary") {
        data_access_role_arn("DataAccessRoleArn", String);
        language_code("LanguageCode", String) [LanguageCode];
        phrases("Phrases", Vec<String>);
        tags("Tags", Vec<Tag>);
        vocabulary_file_uri("VocabularyFileUri", String);
        vocabulary_name("VocabularyName", String);
    }
    attributes {
        arn("Arn", String);
        last_modified_time("LastModifiedTime", String);
        vocabulary_state("VocabularyState", String);
    }
    enum LanguageCode("LanguageCode", "aws-resource-transcribe-vocabulary") {
        AB_GE("ab-GE");
        AF_ZA("af-ZA");
        AM_ET("am-ET");
        AR_AE("ar-AE");
        AR_SA("ar-SA");
        AST_ES("ast-ES");
        AZ_AZ("az-AZ");
        BA_RU("ba-RU");
        BE_BY("be-BY");
        BG_BG("bg-BG");
        BN_IN("bn-IN");
        BS_BA("bs-BA");
        CA_ES("ca-ES");
        CKB_IQ("ckb-IQ");
        CKB_IR("ckb-IR");
        CS_CZ("cs-CZ");
        CY_GB("cy-GB");
        CY_WL("cy-WL");
        DA_DK("da-DK");
        DE_CH("de-CH");
        DE_DE("de-DE");
        EL_GR("el-GR");
        EN_AB("en-AB");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_IE("en-IE");
        EN_IN("en-IN");
        EN_NZ("en-NZ");
        EN_US("en-US");
        EN_WL("en-WL");
        EN_ZA("en-ZA");
        ES_ES("es-ES");
        ES_MX("es-MX");
        ES_US("es-US");
        ET_EE("et-EE");
        ET_ET("et-ET");
        EU_ES("eu-ES");
        FA_AF("fa-AF");
        FA_IR("fa-IR");
        FI_FI("fi-FI");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        GA_IE("ga-IE");
        GD_GB("gd-GB");
        GL_ES("gl-ES");
        GU_IN("gu-IN");
        HA_NG("ha-NG");
        HE_IL("he-IL");
        HI_IN("hi-IN");
        HR_HR("hr-HR");
        HT_HT("ht-HT");
        HU_HU("hu-HU");
        HY_AM("hy-AM");
        ID_ID("id-ID");
        IS_IS("is-IS");
        IT_IT("it-IT");
        JA_JP("ja-JP");
        JV_ID("jv-ID");
        KAB_DZ("kab-DZ");
        KA_GE("ka-GE");
        KK_KZ("kk-KZ");
        KM_KH("km-KH");
        KN_IN("kn-IN");
        KO_KR("ko-KR");
        KY_KG("ky-KG");
        LG_IN("lg-IN");
        LT_LT("lt-LT");
        LV_LV("lv-LV");
        MHR_RU("mhr-RU");
        MI_NZ("mi-NZ");
        MK_MK("mk-MK");
        ML_IN("ml-IN");
        MN_MN("mn-MN");
        MR_IN("mr-IN");
        MS_MY("ms-MY");
        MT_MT("mt-MT");
        MY_MM("my-MM");
        NE_NP("ne-NP");
        NL_NL("nl-NL");
        NO_NO("no-NO");
        OR_IN("or-IN");
        PA_IN("pa-IN");
        PL_PL("pl-PL");
        PS_AF("ps-AF");
        PT_BR("pt-BR");
        PT_PT("pt-PT");
        RO_RO("ro-RO");
        RU_RU("ru-RU");
        RW_RW("rw-RW");
        SI_LK("si-LK");
        SK_SK("sk-SK");
        SL_SI("sl-SI");
        SO_SO("so-SO");
        SQ_AL("sq-AL");
        SR_RS("sr-RS");
        SU_ID("su-ID");
        SV_SE("sv-SE");
        SW_BI("sw-BI");
        SW_KE("sw-KE");
        SW_RW("sw-RW");
        SW_TZ("sw-TZ");
        SW_UG("sw-UG");
        TA_IN("ta-IN");
        TE_IN("te-IN");
        TH_TH("th-TH");
        TL_PH("tl-PH");
        TR_TR("tr-TR");
        TT_RU("tt-RU");
        UG_CN("ug-CN");
        UK_UA("uk-UA");
        UZ_UZ("uz-UZ");
        VI_VN("vi-VN");
        WO_SN("wo-SN");
        ZH_CN("zh-CN");
        ZH_HK("zh-HK");
        ZH_TW("zh-TW");
        ZU_ZA("zu-ZA");
    }
}

formwork::__resource! {
    mod vocabulary_filter;
    type VocabularyFilter("AWS::Transcribe::VocabularyFilter", "aws-resource-transcribe-vocabularyfilter") {
        data_access_role_arn("DataAccessRoleArn", String);
        language_code("LanguageCode", String) [LanguageCode];
        tags("Tags", Vec<Tag>);
        vocabulary_filter_file_uri("VocabularyFilterFileUri", String);
        vocabulary_filter_name("VocabularyFilterName", String);
        words("Words", Vec<String>);
    }
    attributes {
        arn("Arn", String);
    }
    enum LanguageCode("LanguageCode", "aws-resource-transcribe-vocabularyfilter") {
        AB_GE("ab-GE");
        AF_ZA("af-ZA");
        AM_ET("am-ET");
        AR_AE("ar-AE");
        AR_SA("ar-SA");
        AST_ES("ast-ES");
        AZ_AZ("az-AZ");
        BA_RU("ba-RU");
        BE_BY("be-BY");
        BG_BG("bg-BG");
        BN_IN("bn-IN");
        BS_BA("bs-BA");
        CA_ES("ca-ES");
        CKB_IQ("ckb-IQ");
        CKB_IR("ckb-IR");
        CS_CZ("cs-CZ");
        CY_GB("cy-GB");
        CY_WL("cy-WL");
        DA_DK("da-DK");
        DE_CH("de-CH");
        DE_DE("de-DE");
        EL_GR("el-GR");
        EN_AB("en-AB");
        EN_AU("en-AU");
        EN_GB("en-GB");
        EN_IE("en-IE");
        EN_IN("en-IN");
        EN_NZ("en-NZ");
        EN_US("en-US");
        EN_WL("en-WL");
        EN_ZA("en-ZA");
        ES_ES("es-ES");
        ES_MX("es-MX");
        ES_US("es-US");
        ET_EE("et-EE");
        ET_ET("et-ET");
        EU_ES("eu-ES");
        FA_AF("fa-AF");
        FA_IR("fa-IR");
        FI_FI("fi-FI");
        FR_CA("fr-CA");
        FR_FR("fr-FR");
        GA_IE("ga-IE");
        GD_GB("gd-GB");
        GL_ES("gl-ES");
        GU_IN("gu-IN");
        HA_NG("ha-NG");
        HE_IL("he-IL");
        HI_IN("hi-IN");
        HR_HR("hr-HR");
        HT_HT("ht-HT");
        HU_HU("hu-HU");
        HY_AM("hy-AM");
        ID_ID("id-ID");
        IS_IS("is-IS");
        IT_IT("it-IT");
        JA_JP("ja-JP");
        JV_ID("jv-ID");
        KAB_DZ("kab-DZ");
        KA_GE("ka-GE");
        KK_KZ("kk-KZ");
        KM_KH("km-KH");
        KN_IN("kn-IN");
        KO_KR("ko-KR");
        KY_KG("ky-KG");
        LG_IN("lg-IN");
        LT_LT("lt-LT");
        LV_LV("lv-LV");
        MHR_RU("mhr-RU");
        MI_NZ("mi-NZ");
        MK_MK("mk-MK");
        ML_IN("ml-IN");
        MN_MN("mn-MN");
        MR_IN("mr-IN");
        MS_MY("ms-MY");
        MT_MT("mt-MT");
        MY_MM("my-MM");
        NE_NP("ne-NP");
        NL_NL("nl-NL");
        NO_NO("no-NO");
        OR_IN("or-IN");
        PA_IN("pa-IN");
        PL_PL("pl-PL");
        PS_AF("ps-AF");
        PT_BR("pt-BR");
        PT_PT("pt-PT");
        RO_RO("ro-RO");
        RU_RU("ru-RU");
        RW_RW("rw-RW");
        SI_LK("si-LK");
        SK_SK("sk-SK");
        SL_SI("sl-SI");
        SO_SO("so-SO");
        SQ_AL("sq-AL");
        SR_RS("sr-RS");
        SU_ID("su-ID");
        SV_SE("sv-SE");
        SW_BI("sw-BI");
        SW_KE("sw-KE");
        SW_RW("sw-RW");
        SW_TZ("sw-TZ");
        SW_UG("sw-UG");
        TA_IN("ta-IN");
        TE_IN("te-IN");
        TH_TH("th-TH");
        TL_PH("tl-PH");
        TR_TR("tr-TR");
        TT_RU("tt-RU");
        UG_CN("ug-CN");
        UK_UA("uk-UA");
        UZ_UZ("uz-UZ");
        VI_VN("vi-VN");
        WO_SN("wo-SN");
        ZH_CN("zh-CN");
        ZH_HK("zh-HK");
        ZH_TW("zh-TW");
        ZU_ZA("zu-ZA");
    }
}

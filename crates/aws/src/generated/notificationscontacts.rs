// Written by `cargo xtask generate`. Do not edit.

formwork::__resource! {
    mod email_contact;
    type EmailContact("AWS::NotificationsContacts::EmailContact", "aws-resource-notificationscontacts-emailcontact") {
        email_address("EmailAddress", String);
        name("Name", String);
        tags("Tags", Vec<Tag>);
    }
    attributes {
        arn("Arn", String);
        email_contact_address("EmailContact.Address", String);
        email_contact_arn("EmailContact.Arn", String);
        email_contact_creation_time("EmailContact.CreationTime", String);
        email_contact_name("EmailContact.Name", String);
        email_contact_status("EmailContact.Status", String);
        email_contact_update_time("EmailContact.UpdateTime", String);
    }
}

Parameters:
  Prefix: {Type: String, Default: mail}
Mappings:
  Delays:
    mail: {Seconds: 10}
Conditions:
  IsMail: !Equals [!Ref Prefix, mail]
Resources:
  Inbox:
    Type: AWS::SQS::Queue
  Spam:
    Type: AWS::SQS::Queue
    Condition: IsMail
    Properties:
      DelaySeconds: !FindInMap [Delays, !Ref Prefix, Seconds]
Outputs:
  InboxUrl:
    Value: !Ref Inbox
    Export: {Name: inbox-url}

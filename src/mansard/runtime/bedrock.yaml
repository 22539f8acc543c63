# A region's inference profile, by the start of the region's name. It keeps requests inside that geography.
# Other regions use the global profile.
profiles:
  us-gov-: us-gov
  us-: us
  eu-: eu
  ap-northeast-1: jp
  ap-northeast-3: jp
  ap-southeast-2: au
  ap-southeast-4: au

# Older models, whose Bedrock ids differ from Anthropic's names.
ids:
  claude-haiku-4-5: claude-haiku-4-5-20251001-v1:0
  claude-haiku-4-5-20251001: claude-haiku-4-5-20251001-v1:0
  claude-opus-4-5: claude-opus-4-5-20251101-v1:0
  claude-opus-4-5-20251101: claude-opus-4-5-20251101-v1:0
  claude-opus-4-6: claude-opus-4-6-v1
  claude-sonnet-4-5: claude-sonnet-4-5-20250929-v1:0
  claude-sonnet-4-5-20250929: claude-sonnet-4-5-20250929-v1:0

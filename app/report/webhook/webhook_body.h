#pragma once

#include "app/report/webhook/notice.h"

namespace saltlift {

/// Mattermost takes Slack's form too.
enum class WebhookForm { Json, Slack };
template <>
inline constexpr std::array enumIds<WebhookForm>{"json", "slack"};

QByteArray webhookBody(const Notice &notice, WebhookForm form);

} // namespace saltlift

"""The choices in a form, as the page's radio buttons, menus and switches take them."""

from typing import NotRequired, TypedDict

from ..support.messages import Message


class FormOption(TypedDict):
    value: str
    label: Message
    note: NotRequired[Message | None]
    disabled: NotRequired[bool]

"""JSON and JSON Lines. Numbers stay text, since they may be codes or words."""

import json

JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)

from mansard.runtime.offering import offered_tool


def test_a_bound_too_large_for_a_grammar_is_not_offered():
    text = {"anyOf": [{"type": "string", "minLength": 1, "maxLength": 4000}]}
    schema = {"type": "object", "properties": {"text": text, "maxLength": {"type": "string", "maxLength": 200}}}
    assert offered_tool("note", "Write a note.", schema).args == {
        "text": {"anyOf": [{"type": "string", "minLength": 1}]},
        "maxLength": {"type": "string", "maxLength": 200},
    }

"""Recognising one expression in both Python's tree and mypy's.

Columns are no use for that: on a line with emoji, each of mypy's two parsers counts them in its own
way. So an expression is known by the line where it ends and by how its chain is written.
"""

import ast

from mypy import nodes

Key = tuple[object, ...]


def key_of_ast(node: ast.expr) -> Key:
    parts: list[object] = [node.end_lineno]
    while isinstance(node, ast.Call | ast.Attribute):
        if isinstance(node, ast.Call):
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
            constants = (each.value for each in given if isinstance(each, ast.Constant))
            parts.append(tuple(value for value in constants if _is_plain(value)))
            node = node.func
        else:
            parts.append(node.attr)
            node = node.value
    return *parts, node.id if isinstance(node, ast.Name) else None


def key_of_mypy(node: nodes.Context) -> Key:
    parts: list[object] = [node.end_line]
    while isinstance(node, nodes.CallExpr | nodes.MemberExpr):
        if isinstance(node, nodes.CallExpr):
            strings = (each.value for each in node.args if isinstance(each, nodes.StrExpr))
            parts.append(tuple(value for value in strings if _is_plain(value)))
            node = node.callee
        else:
            parts.append(node.name)
            node = node.expr
    return *parts, node.name if isinstance(node, nodes.NameExpr) else None


def _is_plain(value: object) -> bool:
    """The two trees may hold other strings, such as lone surrogates, differently."""
    return isinstance(value, str) and value.isalnum()

"""Calls a solution that is a function. Its orders are described in build/caller.rs."""

from __future__ import annotations

import builtins
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# LeetCode imports these, and all that is in them. Of two equal names, the earlier one counts.
IMPLICIT = """
    collections heapq bisect math itertools functools operator string copy typing random re
    datetime statistics io sys json sortedcontainers
"""
DEEPEST_RECURSION = 550_000
MOST_NODES = 1_000_000

NAME, CHANGED, RESULT, *PARAMETERS = os.environ["WHYWA_CALL"].split()


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(self, val: int = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


def prepare(names: set[str]) -> None:
    """Provides those of the script's `names` that LeetCode would. Programmers provides none."""
    if NAME == "solution":
        return
    known, modules = vars(builtins), IMPLICIT.split()
    known.update(ListNode=ListNode, TreeNode=TreeNode)
    for name in modules:
        # Each module makes every run slower, and few solutions have a use for the last one.
        if name != "sortedcontainers" or any(
            it.lower().startswith("sorted") for it in names - {"sorted"}
        ):
            module = known[name] = __import__(name)
            for member in names.intersection(dir(module)).difference(modules):
                known.setdefault(member, getattr(module, member))
    sys.setrecursionlimit(DEEPEST_RECURSION)


def made(value: Any, kind: str, names: dict[str, Any]) -> Any:
    if kind.endswith("[]") and kind.startswith(("double", "ListNode", "TreeNode")):
        return [made(item, kind[:-2], names) for item in value]
    if kind == "ListNode":
        head = None
        for item in reversed(value):
            node = names.get(kind, ListNode)(item)
            node.next, head = head, node
        return head
    if kind == "TreeNode":
        nodes = [None if item is None else names.get(kind, TreeNode)(item) for item in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    return float(value) if kind == "double" else value


def values_from(first: Any) -> list[object]:
    nodes, is_a_list = [first], hasattr(first, "next")
    for node in nodes:
        if len(nodes) > MOST_NODES:
            raise ValueError("the nodes of the result form a cycle")
        if node is not None:
            nodes += [node.next] if is_a_list else [node.left, node.right]
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def plain(value: Any, kind: str) -> object:
    if kind == "bool" and (value is None or isinstance(value, int)):
        return bool(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() and kind != "double" else value
    if hasattr(value, "val") or (value is None and kind.endswith("Node")):
        return values_from(value)
    if hasattr(value, "tolist"):
        return plain(value.tolist(), kind)
    if isinstance(value, (str, dict)) or not hasattr(value, "__iter__"):
        return value
    return [item if type(item) is int else plain(item, kind[:-2]) for item in value]


def call(names: dict[str, Any]) -> None:
    """`names` are those that the script has defined."""
    lines, output = filter(str.strip, sys.stdin.read().split("\n")), sys.stdout
    arguments = [made(json.loads(line), kind, names) for line, kind in zip(lines, PARAMETERS)]
    owner, _, name = NAME.rpartition(".")
    result, kind = (getattr(names[owner](), name) if owner else names[name])(*arguments), RESULT
    if int(CHANGED) >= 0 and (kind == "void" or (kind == "any" and result is None and owner)):
        result, kind = arguments[int(CHANGED)], PARAMETERS[int(CHANGED)]
    text = json.dumps(plain(result, kind), ensure_ascii=False, separators=(",", ":"), default=str)
    output.write(f"\x1d{text}\n")

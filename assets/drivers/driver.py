# Calls a solution that is only a function with the JSON arguments on standard input, and prints its result as JSON.
import json
import os
import re
import sys

# What LeetCode imports for every solution.
IMPORTS = """
from typing import *
from collections import *
from functools import *
from itertools import *
from heapq import *
from bisect import *
from math import *
from builtins import pow
import bisect, collections, copy, functools, heapq, itertools, math, string, sys
"""


def arguments(text):
    decoder, before_value = json.JSONDecoder(), re.compile(r"[\s,]*(\w+\s*=\s*)?")
    at = before_value.match(text).end()
    while at < len(text):
        value, at = decoder.raw_decode(text, at)
        yield value
        at = before_value.match(text, at).end()


def call():
    names = {"__name__": "solution"}
    exec(IMPORTS, names)
    with open(os.path.join(os.path.dirname(__file__), "MAZELENS_FILE"), "rb") as source:
        exec(compile(source.read(), "MAZELENS_FILE", "exec"), names)
    owner = names.get("Solution")
    function = getattr(owner(), "MAZELENS_CALL") if hasattr(owner, "MAZELENS_CALL") else names["MAZELENS_CALL"]
    print(json.dumps(function(*arguments(sys.stdin.read())), separators=(",", ":")))


sys.setrecursionlimit(500_000)
call()

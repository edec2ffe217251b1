# Calls a solution that is only a function with the JSON arguments on standard input, and writes its result to a
# file as JSON. What the solution prints is its own debugging, and is dropped.
import json
import os
import re
import sys
from typing import Any

# What LeetCode imports for every solution.
IMPORTS = """
from string import *
from re import *
from datetime import *
from copy import *
from random import *
from statistics import *
from operator import *
from io import *
from sys import *
from json import *
from typing import *
from collections import *
from functools import *
from itertools import *
from heapq import *
from bisect import *
from math import *
from builtins import abs, open, pow
import bisect, collections, copy, datetime, functools, heapq, io, itertools, json, math, operator, random, re
import statistics, string, sys
"""


def arguments(text: str) -> "list[object]":
    decoder, found = json.JSONDecoder(), []
    while text.strip(" \t\r\n,"):
        text = re.sub(r"^[\s,]*(\w+\s*=\s*)?", "", text, count=1)
        value, end = decoder.raw_decode(text)
        found.append(value)
        text = text[end:]
    return found


def call() -> None:
    names: "dict[str, Any]" = {"__name__": "solution"}
    if int("MAZELENS_IMPORTS"):
        exec(IMPORTS, names)
    text = sys.stdin.read()
    sys.stdout = open(os.devnull, "w")
    with open(os.path.join(os.path.dirname(__file__), "MAZELENS_FILE"), "rb") as source:
        exec(compile(source.read(), "MAZELENS_FILE", "exec"), names)
    owner = names.get("Solution", object)
    function = getattr(owner(), "MAZELENS_CALL") if hasattr(owner, "MAZELENS_CALL") else names["MAZELENS_CALL"]
    result = json.dumps(function(*arguments(text)), separators=(",", ":"))
    with open("MAZELENS_RESULT", "w") as file:
        print(result, file=file)


sys.setrecursionlimit(500_000)
call()

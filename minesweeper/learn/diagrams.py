"""A small picture of each lesson and each pattern, by its name.

Rows are parted by spaces. `s` and `m` are cells that are proved safe and mined, and `o` is a shared cell.
"""

DIAGRAMS = {
    "numbers": "001*1 01221 01*10",
    "mines": "00000 00122 001mm",
    "flags": "1F100 11211 001F1",
    "satisfied": "#sss# #F1s# #sss#",
    "chords": "#ssF# #s2s# #Fss#",
    "1-1": "oos## 11111 00000",
    "1-2": "soom# 11222 00000",
    "1-2-1": "smsms 11211 00000",
    "1-2-2-1": "smms 1221 0000",
    "reducing": "oos## 22211 1F100",
    "corners": "#sss# #o1o# #o1o#",
    "count": "sF200 FF200 22100",
    "chains": "o101# o223# s##m#",
    "guessing": "ooF20 13F20 01110",
    "clicks": "#ssF# #s3F# #ssF#",
    "best-guess": "#oo## FF3F2 22211",
}

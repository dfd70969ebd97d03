"""The steps from options to a file, which the command line, the studio and printed pages share.

request -> topology -> generator -> maze -> solver -> route -> drawing -> exporter
                          reader ----^
"""

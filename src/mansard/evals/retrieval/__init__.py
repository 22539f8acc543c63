"""The golden set: does a search find the answer, and nothing when there is none?"""

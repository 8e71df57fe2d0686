"""`auto` for text: a cascade of linear models, under a small neural network and a CRF.

docs/methods-detector.md describes the stages. Sizes, rates and penalties that have no reason
beside them were chosen by trial, on the two corpora named there.
"""

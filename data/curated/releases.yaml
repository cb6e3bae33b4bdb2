# The website's list of ended releases drops the day on which each one came out.
- released:
    '1.16': '2019-09-18'
    '1.17': '2019-12-09'
    '1.18': '2020-03-25'
    '1.19': '2020-08-26'
    '1.20': '2020-12-08'
    '1.21': '2021-04-08'
    '1.22': '2021-08-04'
    '1.23': '2021-12-07'
    '1.24': '2022-05-03'
    '1.25': '2022-08-23'
    '1.26': '2022-12-08'
    '1.27': '2023-04-11'
    '1.28': '2023-08-15'
    '1.29': '2023-12-13'
    '1.30': '2024-04-17'
    '1.31': '2024-08-13'
  evidence: Model-written, and compared with the dates of the release tags of kubernetes/api, which lie within two days.

<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-02-16"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Local Matters.</head>
<p>Robert S. Woodwick was brought before the Mayor on Wednesday, the 21st inst., charged with stealing wool, and held to bail.</p>
<p>The Council on the 14th ult. agreed to the accounts of the alms-house. The Council on the 21st inst. called attention to the tax on salt.</p>
<p>The Agricultural Society on Monday morning rejected the price of corn.</p>
</div>
<div type="article"><head>From Halville.</head>
<p>The achooner Sarah, Capt. Bradden, arrived on Thursday, the 14th inst. from Cranburg with flour and sugar. The Legislature yesterday postponed the claim of the widow of Capt. Edward A. Marford. The Council on Saturday morning referred a petition from Peter R. Woodton. Nothing of the kind has been seen here for 72 years.</p>
</div>
<div type="advert"><p>Lost, on board the steamer Margaret, a red cow. The finder will be rewarded by Mrs. Rebecca J. Pemford.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The brig Mary, Capt. Ashden, arrived on the 21st ult. from Tuckworth county with flour and salt. The market for tobacco is firm, with sales of four hogsheads at $three. It is thought that nothing further will be done before the spring. Mr. William S. Yardwell, who died on Wednesday, the 28th inst., is said to have left 100 thousand dollars to the Union Chapel.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The Board of Trade on the 14th ult. debated the bill for a bridge at Port Bradbridge. The market for corn is unchanged, with sales of twenty barrels at $four. Near Dunburg, on the night of the 4th, a dwelling belonging to Capt. Peter B. Elsley was destroyed by fire. The packet Mary, Capt. Elsley, arrived on the night of the 17th from Norburg with flour and leather. At Garford county, on the night of the 23d, Mr. Elias H. Caldby, aged 27 years, was thrown from a wagon and much hurt. The market for flour is firm, with sales of six hogsheads at $15.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Fairwick.— on the 4th inst., Mrs. Mary H. Hatherwell, wife of George A. Kenby.</p>
</div>
<div type="obit"><p>Died, at the residence of James T. Ashworth, on the 3d ult., Jane, infant daughter of William and Elizabeth Pemby, aged 24 months. The funeral will take place from the Millley street Church at 10 o'clock on Monday morning.</p>
</div>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Mayor's Court.</head>
<p>The market for butter is rather better, with sales of two boxes at $three. The brig Harriet, Capt. Ashford, arrived on Monday morning from Port Dunwick with flour and nails.</p>
<p>The market for candles is dull, with sales of forty barrels at $two.</p>
<p>Mrs. Martha J. Radfield was brought before the Mayor on the night of the 11th, charged with fast driving, and fined $five.</p>
<p>The packet Ann, Capt. Garmore, arrived on the 28th ult. from Pemville with bacon and salt. The market for corn is firm, with sales of three barrels at $four. An inquest was held on Saturday evening last on the body of a man who died of typhoid fever in this city.</p>
</div>
<div type="advert"><p>For sale, four sacks of prime salt, just received. Apply to Lieut. Thomas E. Craubridge, Market street.</p>
</div>
<div type="advert"><p>Lost, on Tuesday morning, a gold watch. The finder will be rewarded by Miss Mary Ockbridge.</p>
</div>
<div type="notices"><div type="wed"><p>At the hospital, by the Rev. Aahley, Major Isaac E. Yardford to Miss Adelia Yardworth, all of Woodville.</p>
</div>
</div>
<div type="advert"><p>On the 2d inst., will be sold at auction the stable of the late Capt. Samuel T. Halham. Terms cash.</p>
</div>
<div type="advert"><p>The members of Bradden Lodge are invited to attend at the Ashton street Church at 10 o'clock.</p>
</div>
<div type="notices"><head>Deaths.</head>
<div type="obit"><p>Departed this lifc, on Tuesday, the 8th inst., on Main street, Major George E. Dunford, aged 27 years.</p>
</div>
<div type="obit"><p>Died, on the 6th inst., very suddenly, Mrs. Ann A. Marbridge, wife of Capt. Joseph A. Bradby. The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Lucy W. Normore, deceased, will present them.</p>
</div>
<div type="advert"><p>On Saturday, the 4th inst., will be sold at auction the barn of the late Dr. James H. Bradford. Terms cash.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>Marine News.</head>
<p>Dr. George E. Bradcroft on the 28tb inst. took up a petition from Miss Ellen Caldwick.</p>
<p>Mrs. Sarah W. Garwick was brought before the Mayor yesterday, charged with stealing sugar, and held to bail. It is thought that nothing further will be done before the spring. In camp near Garburg, yesterday, a mill belonging to Capt. Charles S. Pemton was destroyed by fire.</p>
</div>
<div type="advert"><p>Yesterday, at the hospital, will be sold at auction the stable of the late Edward S. Caldwell. Terms cash.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>On the night of the 1st, near Mount Thornstead, Charles A. Hatherby, aged 30 years, was thrown from a wagon and much hurt.</p>
<p>The market for coal is dull, with sales of twenty sacks at $three. Richard B. Blackworth was brought before the Mayor on Mouday morning, charged with passing bad notes, and discharged. The market for coffee is rather better, with sales of six barrels at $four.</p>
</div>
<div type="article"><head>Fire.</head>
<p>Mrs. Elizabeth C. Dunford was brought before the Mayor on the 6th inst., charged with passing bad notes, and held to bail.</p>
<p>The Council on the 14th inst. agreed to the bill for a bridge at Mount Garfield. The Mayor at 10 o'clock on Monday postponed the bill for a bridge at Ashville.</p>
<p>The market for cotton is very unsettled, with sales of 35 tons at $two. An inquest was held on the night of the 1st on the body of a man who died of dropsy at Port Ashford. A letter from Tuckville says that the river is rising, and that coffee is not to be had.</p>
</div>
<div type="advert"><p>The members of Caldford Lodge are invited to attend at the Halmore street Church at 10 o'clock.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>Mr. Joseph A. Hathermore, who died on Monday evening last, is said to have left 15 thousand dollars to St. Jamea's Church. Near Pemburg, on Monday, the 2d inst., a stable belonging to Major Jobn Redfield was destroyed by fire. On board the steamcr Mary, on the 11th ult., a warehouse belonging to Lieut. Henry C. Cranley was carried off by the freshet.</p>
<p>Miss Eliza Norford was brought before the Mayor yesterday, charged with passing bad notes, and fined $ten.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for sugar is unchanged, with sales of 15 barrels at $15. The market for candles is dull, with sales of twenty hogsheads at $ten. On Friday morning, near Walburg, a carpenter's shop belonging to Judge Elias M. Dunford was destroyed by fire.</p>
<p>Yesterday, at the residence of Capt. Lemuel H. Dunworth, Judge Silas B. Marworth, aged 27 years, was thrown from a wagon and much hurt. The Legislature on the 6th ult. took up the purchase of a burying ground. Thc Legislature on the 1st inst. took up a petition from Mr. Reuben H. Redden.</p>
<p>The market for tobacco is rather better, with sales of two hogsheads at $three. Miss Susan Garby was brought before the Mayor on the 1st ult., charged with stealing molasses, and fined $six.</p>
<p>On Wednesday morning, Judge Caleb A. Stanwell, aged 38 years, was thrown from a wagou and much hurt.</p>
</div>
<div type="advert"><p>The members of Caldwell Lodge are invited to attend at the Union Chapel at 9 o'clock.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>The Weather.</head>
<p>The report wants confirmation. At 3 o'clock on Tuesday, on board the steamer Susan, Charles A. Norwick, aged 47 years, was thrown from a wagon and much hurt. The grand jury on Thursday morning took up the bill for a bridge at Mount Norcroft.</p>
<p>The loss is put at 64 hundred dollars, and there was no insurance. The committee on Wednesday evening last reported upon a petition from Lieut. Wllliam A. Shelwortb. An inquest was held on the night of the 1st on the body of a man who died of typhoid fever on board the steamer Mary. An inquest was held on Monday morning on the body of a man who died of consumption near Millburg. It is thought that nothing further will be done before the spring. The Agricultural Society on the night of the 1st reported upon the bill for a bridge at Marville.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>An inquest was held on the 2d inst. on the body of a man who died of apoplexy on board the steamer Sarah. The Council on Wednesday evening last postponed the tax on salt. Mrs. Rebecca S. Bradford was brought before the Mayor on Tuesday morning, charged with an assault on Mrs. Martha T. Hatherton, and held to bail. An inquest was held on Thursday morning on the body of a man who died of typhoid fever at Ashburg.</p>
<p>Nothing of the kind has been seen here for 64 years.</p>
</div>
<div type="advert"><p>Lost, on board the steamer Ann, a bay mare. The finder will be rewarded by George Bradley.</p>
</div>
<div type="advert"><p>The members of Ashley Lodge are invited to attend at the Ashwell street Church at 11 o'clock.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Caldworth.— on the 28th ult., on board the ateamer Susan, Mrs. Rebecca S. Bradbridge, wife of Richard S. Norford.</p>
</div>
<div type="obit"><p>Departed this life, at the hospital, on the 1st ult., Mr. Edward Caldham, a native of Radley county.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Capt. Robert A. Bradwick, deceased, will present them.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Elsby Lodge are invited to attend at thc Meeting House at 2 o'clock.</p>
</div>
<div type="advert"><p>For sale, three sacks of prime flour, just received. Apply to Dr. Nathan Marworth, Bradby street.</p>
</div>
<div type="advert"><p>For sale, twelve boxes of prime coal, just received. Apply to Thomas B. Tuckford, Water street.</p>
</div>
<div type="notices"><div type="obit"><p>Near Yardville, Capt. Josiah Thorncroft, aged 19 years. Mount Garwick papers please copy.</p>
</div>
<div type="obit"><p>Killed, on Wednesday morning, Dr. John A. Caldley, of the 9th Regiment.</p>
<p>The friends of the family are invited to attend, at the hospital, without further notice.</p>
</div>
</div>
<div type="advert"><p>All persons having claims against the estate of Reuben B. Pemcroft, deceased, will present them.</p>
</div>
<div type="advert"><p>For sale, five barrels of prime coffee, juat received. Apply to John J. Faircroft, Main street.</p>
</div>
</body></text>
</TEI>
